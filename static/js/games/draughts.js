import "./dragging.js";
