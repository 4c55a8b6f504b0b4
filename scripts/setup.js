import { ensurePackages } from "./prerequisites.js";

ensurePackages();
