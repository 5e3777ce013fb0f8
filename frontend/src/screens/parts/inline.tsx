// Elements for the tags in a translated sentence: see richText.

export const linkTo = (href: string) => (text: string) => <a href={href}>{text}</a>;

export const bold = (text: string) => <b>{text}</b>;

export const timer = (text: string) => <b role="timer">{text}</b>;
