import { bringToLife } from "../../page/play.js";
import { addSolutionsSwitch } from "./all-solutions.js";
import { startStepper } from "./stepper.js";

bringToLife(".wb-steps", startStepper);
addSolutionsSwitch();
