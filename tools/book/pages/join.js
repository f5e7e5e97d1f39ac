// The script of the page that a private link opens. It keeps the key for workbench/requests.js, and
// leads on to an address that is no secret.
"use strict";

try {
    const { home = "/", key } = document.currentScript?.dataset ?? {};
    localStorage.setItem(`set-by-step workbench key ${home}`, JSON.stringify(key));
    location.replace(home);
} catch {
    const why = "This browser will not keep your link. Let this address store data, and reload the page.";
    document.querySelector("[role=alert]")?.append(why);
}
