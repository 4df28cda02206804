import { defineConfig } from "vite";

export default defineConfig({
  // Paths are relative to the page's <base>, which the server sets.
  base: "./",
  logLevel: "warn",
  builder: {},
  // The first browsers with light-dark(), which the colours rely on.
  build: {
    target: ["chrome123", "firefox125", "safari17.5"],
    reportCompressedSize: false,
    emptyOutDir: true,
    // "use client" marks nothing in an app that has no server components.
    rolldownOptions: { checks: { moduleLevelDirective: false, pluginTimings: false } },
  },
  environments: {
    // The content security policy allows no data: URLs.
    client: { build: { outDir: "../dist/web", assetsInlineLimit: 0, license: { fileName: "licences.md" } } },
    // An assistant's host takes one document, so this is one script and one stylesheet.
    assistant: {
      consumer: "client",
      build: {
        outDir: "../dist/assistant",
        cssCodeSplit: false,
        chunkSizeWarningLimit: 1200,
        license: { fileName: "licences.md" },
        rolldownOptions: {
          input: "assistant/main.tsx",
          output: { format: "iife", entryFileNames: "view.js", assetFileNames: "view[extname]" },
        },
      },
    },
  },
});
