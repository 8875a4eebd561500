import { Columns } from "./columns.js";
import { byId } from "./dom.js";
import { takeFiles } from "./upload.js";
import { Workbench } from "./workbench.js";

const { upload } = byId("settings").dataset;
const bench = new Workbench(`/api/decks/${upload}`, (name) => columns?.changed(name));
const columns = byId("columns") && new Columns(bench.settings, bench.base);
takeFiles(upload);
