import { byId } from "./dom.js";
import { takeFiles, upload } from "./upload.js";

const words = byId("words");
const { onto } = byId("paste").dataset;

takeFiles();
// The words last as long as the tab, so that a slip can be mended without typing them all again.
if (!onto) words.value = sessionStorage.getItem("words") ?? "";
else words.focus();
words.addEventListener("input", () => sessionStorage.setItem("words", words.value));
byId("paste").addEventListener("submit", (event) => {
  event.preventDefault();
  if (!words.value.trim()) words.value = "";
  if (words.reportValidity()) upload([["words.txt", new Blob([words.value])]], "words");
});
