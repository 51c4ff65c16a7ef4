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
rem Add your own flags to this line. "parlour.exe --help" lists them.
.\parlour.exe --open --listen 0.0.0.0:8080 --backup-dir backups --time-zone system --log warn
goto stopped

:packed
echo Parlour cannot start from inside its archive. Right-click the archive, choose "Extract All", and start it there.

:stopped
echo.
pause
