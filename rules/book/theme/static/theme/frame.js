// @ts-check
// The top bar and the drawer. Both work without this, apart from the switches.
import { watchDrawer } from "./drawer.js";
import { keepPlaceInHistory } from "./history.js";
import { keepPlaceAcrossLanguages } from "./languages.js";
import { watchSwitches } from "./switches.js";

watchSwitches();
keepPlaceInHistory();
keepPlaceAcrossLanguages();
watchDrawer();
