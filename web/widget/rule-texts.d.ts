/** The rows of docs/rules by id, gathered by the build. */
declare module "tussle:rules" {
  const rules: Record<string, { source: "page" | "wider-game" | "ruling"; text: string; question?: string }>;
  export default rules;
}
