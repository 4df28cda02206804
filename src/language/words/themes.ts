/** Each line names a theme, and after the colon the things that it covers. */
export const THEMES = [
  `
social media, social network: facebook, instagram, tiktok, twitter, snapchat, linkedin, pinterest, reddit, youtube, whatsapp
`,
];
