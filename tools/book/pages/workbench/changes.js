/** @import { Project } from "./files/project.js" */

/**
 * Tells `listener` of each file that comes, goes or changes, whether it is open in the page or not.
 * @param {Project} project
 * @param {(path: string) => void} listener
 */
export function onChange(project, listener) {
    for (const news of [project.on.edited, project.on.replaced]) news.push(({ path }) => listener(path));

    const versions = () => new Map(project.state.files.map(({ path, version }) => [path, version]));
    let before = versions();
    project.on.looked.push(() => {
        const now = versions();
        for (const path of new Set([...before.keys(), ...now.keys()])) {
            const isToldAlready = project.files.has(path) && before.has(path) && now.has(path);
            if (before.get(path) !== now.get(path) && !isToldAlready) listener(path);
        }
        before = now;
    });
}
