import "../earlier.js";
import "../projecting.js";
