/** Personality, feelings and values. */
export const MIND = `
creativity, creative: painting, drawing, writing, crafts, photography, musical instrument
emotions, feelings, mood: happy, sad, angry, anxious, calm, cry
personality, temperament, character traits: shy, outgoing, reliable, patient, organised, assertive, curious
phobias, fears: afraid, scared, fear, heights, spiders, snakes, darkness
superstition, paranormal, supernatural: horoscope, astrology, ghosts, luck, witchcraft
values, morals, morality, ethics: important to, right wrong, tradition, honest, justified
altruism, generosity, giving: charity, donate, volunteer, help others
stigma, taboo: ashamed, embarrassed, negative consequences, comfortable discussing, judged
honesty, integrity, dishonesty: lie, cheat, truth, honest, promise
extraversion, introversion, shyness: outgoing, shy, talkative, meeting people, party, reserved
conscientiousness, self-discipline, procrastination: organised, tidy, tasks, last minute, reliable
empathy, compassion, kindness: care others, help others, sympathy, suffering
masculinity, femininity: manly, masculine, feminine
afterlife, life after death: heaven, hell, reincarnation, soul
self-harm, suicidality: suicide, hurt yourself
anxiety: nervous, worried, tense, on edge, panic
self-esteem, self-confidence, self-worth: confident myself, proud myself, satisfied myself, worthless, failure
optimism, pessimism: future, hopeful, better off, get better
materialism: rich, expensive things, possessions
competitiveness, ambition: be best, win, compete, successful, get ahead
anger, temper, irritability: angry, lose temper, irritated, annoyed
patience, impulsivity, self-control, time preference: patient, impulsive, wait, think before, temptation
neuroticism, emotional stability: worry, nervous, moody, calm, upset easily
agreeableness: kind, trusting, forgiving, find fault, considerate
openness, curiosity, open-mindedness: new ideas, imagination, curious, artistic, new experiences
assertiveness, dominance: take charge, speak up, stand up, lead
perfectionism, workaholism: perfect, high standards, work spare time
hedonism, pleasure seeking: good time, fun, spoil, pleasure
status seeking, vanity, narcissism: admired, show off, status, attention, successful
gratitude, forgiveness: grateful, thankful, forgive, grudge
regret, guilt, shame: regret, change past, guilty, ashamed
envy, social comparison, fomo: compare myself, jealous, missing out
boredom: bored, boring, nothing to do
humour: joke, funny, laugh
decision making, indecisiveness: decide, decisions, think carefully, intuition
just world beliefs, karma: get what deserve, rewarded, punished, fair
social anxiety, stage fright: public speaking, embarrassed, shy, strangers
dreams, nightmares: dream, nightmare
`;
