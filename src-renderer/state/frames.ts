/** Resumes in a task of its own, once the next frame is painted. */
export function afterFrame(): Promise<void> {
  return new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
}
