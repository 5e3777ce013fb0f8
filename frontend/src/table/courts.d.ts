declare module "virtual:courts" {
  export default function courtOf(card: string): { url: string; pipOnLeft: boolean };
}
