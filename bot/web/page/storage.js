// Lists that outlast a reload, kept apart for each link. Where storage is blocked, they don't.

const LINK = location.hash.slice(-16);

/** @param {string} name */
export function kept(name) {
  try {
    return JSON.parse(localStorage.getItem(`${name} ${LINK}`) ?? "[]");
  } catch {
    return [];
  }
}

/**
 * @param {string} name
 * @param {object[]} list
 */
export function keep(name, list) {
  try {
    if (list.length) localStorage.setItem(`${name} ${LINK}`, JSON.stringify(list));
    else localStorage.removeItem(`${name} ${LINK}`);
  } catch {
    // The caller still has the list.
  }
}
