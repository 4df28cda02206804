import type { Field } from "../field.js";

/** Media, devices and the internet. */
export const MEDIA: Field = {
  equivalents: `
internet, online, web, the net
social media, social network, social networking, social networking site, social network site, social platform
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
twitter, x twitter, x formerly twitter
privacy, personal data, data protection, my data
broadband, home internet, internet connection, internet access, wifi, high speed internet, fixed internet
smartwatch, smart watch
tablet, tablet computer
headphones, earphones, earbuds
chatbot, ai assistant, ai chatbot, chat bot
fake news, misinformation, disinformation, false information, false news, made up news, real and fake, real and what is fake, misleading information, false stories
influencer, content creator
post, share online
ad blocker, block ads, adblock, adblocker, ad blocking, block advertising, block adverts
password manager, password vault
hacked, account compromised, data breach
text, sms, text message
video call, video conference
subscription, subscribe, subscriber
pirate, illegal download, piracy, illegal streaming, torrent, download illegally, stream illegally
facebook, fb
instagram, insta, ig
youtube, yt
tiktok, tik tok
chatgpt, chat gpt
generative ai, genai, gen ai
large language model, llm
landline, fixed line, home phone, fixed telephone, house phone, fixed phone
feature phone, basic phone, dumbphone, dumb phone, flip phone
prepaid, pay as you go, payg
postpaid, pay monthly, monthly contract
mobile network, mobile operator, mobile carrier, mobile provider, network operator, phone carrier
internet provider, isp, broadband provider, internet service provider
smart speaker, voice activated speaker
voice assistant, virtual assistant, digital assistant
smart tv, connected tv, internet tv
smart home, connected home, home automation
e reader, ereader, ebook reader
ebook, e book, digital book, electronic book
audiobook, audio book
virtual reality, vr
augmented reality, ar
screen time, time on screens, time in front of a screen
streaming service, streaming platform, svod, video on demand, streaming subscription
live tv, linear tv, broadcast tv, scheduled tv, traditional tv
pay tv, cable or satellite, paid tv
subtitles, captions, closed captions
binge watch, several episodes in a row, back to back episodes
livestream, live stream
password, login, log in details, credentials
two factor authentication, 2 fa, mfa, multi factor authentication, two step verification, two factor
vpn, virtual private network
antivirus, anti virus, security software
malware, computer virus, malicious software
targeted ads, personalised ads, targeted advertising, personalised advertising
terms and conditions, terms of service, small print
notification, alert, push notification
direct message, dm, private message
repost, retweet, reshare
unfriend, defriend
search engine, web search
website, web site, site
email, e mail
device, gadget
parental controls, parental filters
digital skills, computer skills, digital literacy, computer literacy
public broadcaster, public service broadcaster, public service media, public broadcasting
fact check, verify information, check facts
reality tv, reality show
soap opera, soaps, telenovela
documentary, docuseries
vinyl, lp
doxx, doxing, dox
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
wearable: smartwatch, fitness tracker, smart ring, fitness band
smart speaker, voice assistant: alexa, amazon echo, google home, google assistant, siri, homepod, google nest
ai chatbot, chatbot, generative ai, ai assistant, llm, ai tool: chatgpt, claude, gemini, copilot, perplexity, deepseek, grok
video call, video conference: zoom, microsoft teams, google meet, skype, facetime, webex
short form video, short video: tiktok, reels, youtube shorts
browser, web browser: chrome, firefox, safari, edge, opera, brave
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
twitter, tweeter: x
tiktoker: use tiktok
instagrammer: use instagram
redditor: use reddit
news avoider: avoid news
news fatigue, news overload: worn out by news | tired of news | overwhelmed by news
keep up with: follow
glued to: addicted to | spend too much time on
always online, chronically online, always connected: online almost constantly | use internet almost all the time
digital detox: break from social media | break from phone
digitally excluded, not online: never use internet | no internet access
tech savvy, digitally confident, good with technology: confident using technology | high digital skills
technophobe, luddite: not confident using technology | not comfortable with technology
mobile only, cell only: mobile and no landline
share a password, share a login, borrow a password, borrow a login, freeload: use someone else account | share account
reuse passwords: same password
ipad: apple tablet
written by ai, ai written, ai generated, ai made: produced by ai
ad supported, ad funded: with ads
ad free: without ads | no ads
`,
};
