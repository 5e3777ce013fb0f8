declare module "virtual:courts" {
  const courts: Record<string, { url: string; pipOnLeft: boolean }>;
  export default courts;
}
