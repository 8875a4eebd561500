// Keeps printkit's own folder in IndexedDB, file by file, so that the formats are those of an installed printkit.
// Each tab has a copy of the folder. A count of the changes tells a tab that its copy is behind.

const result = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

export class Storage {
  #database;
  #count;
  // The stamp of each file, as it was last stored or read.
  #stamps = new Map();

  constructor(FS, home, name) {
    Object.assign(this, { FS, home, name });
    FS.mkdirTree(home);
  }

  /** False if the browser allows no storage. The files then last as long as the tab. */
  async open() {
    try {
      const request = indexedDB.open(this.name, 1);
      request.onupgradeneeded = () => ["files", "state"].forEach((store) => request.result.createObjectStore(store));
      this.#database = await result(request);
      return true;
    } catch {
      return false;
    }
  }

  async pull() {
    if (!this.#database) return;
    const transaction = await this.#transaction("readonly");
    const count = (await result(transaction.objectStore("state").get("count"))) ?? 0;
    if (count === this.#count) return;
    const files = await result(transaction.objectStore("files").getAll());
    this.#empty(this.home);
    for (const { path, bytes, time } of files) {
      this.FS.mkdirTree(`${this.home}/${path}`.replace(/\/[^/]*$/, ""));
      this.FS.writeFile(`${this.home}/${path}`, bytes);
      this.FS.utime(`${this.home}/${path}`, time, time);
    }
    [this.#count, this.#stamps] = [count, this.#scan()];
  }

  /** Stores all changes or none. "behind" means that another tab came first. After a failure, `pull` undoes the changes. */
  async push() {
    if (!this.#database) return "unchanged";
    const stamps = this.#scan();
    const changed = [...new Set([...stamps.keys(), ...this.#stamps.keys()])].filter((path) => stamps.get(path) !== this.#stamps.get(path));
    if (!changed.length) return "unchanged";
    const count = this.#count;
    this.#count = undefined;
    const transaction = await this.#transaction("readwrite");
    const [files, state] = ["files", "state"].map((name) => transaction.objectStore(name));
    if (((await result(state.get("count"))) ?? 0) !== count) return "behind";
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      try {
        for (const path of changed) stamps.has(path) ? files.put(this.#record(path), path) : files.delete(path);
        state.put(count + 1, "count");
      } catch (error) {
        transaction.abort();
        throw error;
      }
    });
    [this.#count, this.#stamps] = [count + 1, stamps];
    return "stored";
  }

  /** A browser may close the database under a tab that slept. */
  async #transaction(mode) {
    const begin = () => this.#database.transaction(["files", "state"], mode, { durability: "strict" });
    try {
      return begin();
    } catch {
      await this.open();
      return begin();
    }
  }

  #record(path) {
    return { path, bytes: this.FS.readFile(`${this.home}/${path}`), time: Number(this.FS.stat(`${this.home}/${path}`).mtime) };
  }

  *#entries(folder) {
    for (const name of this.FS.readdir(folder)) {
      if (name !== "." && name !== "..") yield [`${folder}/${name}`, this.FS.lstat(`${folder}/${name}`)];
    }
  }

  #scan(folder = this.home, stamps = new Map()) {
    for (const [path, { mode, ino, size, mtime }] of this.#entries(folder)) {
      if (this.FS.isDir(mode)) this.#scan(path, stamps);
      else stamps.set(path.slice(this.home.length + 1), `${ino} ${size} ${Number(mtime)}`);
    }
    return stamps;
  }

  #empty(folder) {
    for (const [path, { mode }] of this.#entries(folder)) {
      if (this.FS.isDir(mode)) this.#empty(path);
      this.FS[this.FS.isDir(mode) ? "rmdir" : "unlink"](path);
    }
  }
}
