// What the page of every kit and deck has beside its form.

export function equip(bench) {
  // After a restart the server has forgotten the preview that the pictures belong to.
  document.getElementById("pages").addEventListener("outdated", () => bench.refresh());
}
