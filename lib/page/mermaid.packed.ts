// Mermaid's own build, which leaves itself in the global `mermaid`.
import "@mermaid-js/tiny";
