import { byId } from "./dom.js";
import { takeFiles, upload } from "./upload.js";

takeFiles();
byId("paste").addEventListener("submit", (event) => {
  event.preventDefault();
  upload([["words.txt", new Blob([byId("words").value])]], "words");
});
