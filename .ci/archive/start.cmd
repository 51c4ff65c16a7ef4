@echo off
rem Starts Parlour for this network, and opens the owner's page.
rem A backup that is dropped on this file is restored first.
setlocal
title Parlour
pushd "%~dp0"
if not exist parlour.exe goto packed
if "%~1"=="" goto start
.\parlour.exe restore "%~1"
if errorlevel 1 goto stopped

:start
rem For another port or more flags, change this line in a copy of this file. An upgrade replaces the original.
rem "parlour.exe --help" lists the flags.
.\parlour.exe --open --listen 0.0.0.0:8080 --backup-dir backups --time-zone system --log warn
goto stopped

:packed
echo Parlour cannot start from inside its archive. Right-click the archive, choose "Extract All", and start it there.

:stopped
echo.
pause
