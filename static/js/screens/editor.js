import "./earlier.js";
