export { load } from "./engine/load.js";
