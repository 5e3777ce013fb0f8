import "../../style/learn.css";

/** An item of a list with the class "link-cards". */
export const LinkCard = (props: { href: string; title: string; children: string }) => (
  <li>
    <a class="panel" href={props.href}>
      <b>{props.title}</b> <span>{props.children}</span>
    </a>
  </li>
);
