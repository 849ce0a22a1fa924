// The page loads htmx as a plain script, so the type checker must be told that it is a global.
declare var htmx: typeof import("htmx.org").default;
