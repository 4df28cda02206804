import type { Field } from "../field.js";

/** Media, devices and the internet. */
export const MEDIA: Field = {
  equivalents: `
internet, online, web, the net
social media, social network, social networking, social platform
phone, mobile phone, mobile, cellphone, cell phone, handset
computer, pc
television, tv, telly
newspaper, a paper, the papers, print news
film, movie
video game, computer game, gaming, gamer, videogame
science fiction, sci fi
cartoon, animation, animated
romance, romantic
horror, scary
comedy, funny
twitter, x twitter
privacy, personal data, data protection, my data
broadband, home internet, internet connection, internet access, wifi
smartwatch, smart watch
tablet, ipad
headphones, earphones, earbuds
chatbot, ai assistant
fake news, misinformation, disinformation, false information
influencer, content creator
post, share online
ad blocker, block ads, block adverts, adblock, adblocker, ad blocking
password manager, password vault
hacked, account compromised, data breach
text, sms, text message
video call, video conference
subscription, subscribe, subscriber
pirate, illegal download, piracy
journalist, reporter
smart speaker, voice assistant
ebook, e book, e reader
audiobook, audio book
subtitles, captions
landline, fixed line, fixed phone, home phone
prepaid, pay as you go
cable tv, pay tv, satellite tv
email, e mail
`,
  kinds: `
phone: smartphone, iphone, feature phone, landline
smartphone: iphone, android
computer: laptop, desktop, macbook, chromebook
games console, console: playstation, xbox, nintendo
social media: facebook, instagram, tiktok, twitter, snapchat, linkedin, pinterest, reddit
messaging app: whatsapp, telegram, messenger, signal, wechat, viber
streaming service, video streaming, tv streaming: netflix, disney, prime video, hulu, hbo, paramount, apple tv
music streaming: spotify, apple music, deezer, tidal, youtube music
wearable: smartwatch, fitness tracker
apple device, apple product: iphone, ipad, macbook, apple watch
ai chatbot, chatbot, ai tool: chatgpt, gemini, copilot, claude
`,
  namings: `
techie, technophile: interested in technology
offline, off line: never use internet
go online, get online, are online, surf the web: use internet
iphone: apple phone | apple smartphone
news junkie: follow news daily | interested in news
cord cutter: cancelled cable tv | no cable tv
gamer: play games
privacy conscious: worry about privacy
`,
};
