import type { Field } from "../field.js";

/** Income, banking, debt and hardship. */
export const MONEY: Field = {
  equivalents: `
spend, spend money, splash out, splurge, big spender, fork out
income, earn, earner, earning, salary, wage, pay, compensation, paid
household income, family income
make ends meet, on present income, on current income, get by, getting by, financially, pay bills, paying bills, cover expenses, manage financially, with money
finances, financial situation, financial position, financially, money
savings, save, saver, money put aside, nest egg
emergency fund, rainy day fund, emergency savings
debt, owe, indebted
loan, borrow, borrower
invest, investor, investment
shares, stocks, equities, stock market
cryptocurrency, crypto
bank account, banked, account at bank, checking account, current account
insurance, insured, coverage, health plan, cover
welfare, benefits, social assistance, social security, government assistance, public assistance, state benefits, government benefits
basic income, universal basic income, ubi, guaranteed income
buy now pay later, bnpl
pension, retirement savings, retirement plan, 401 k
mortgage, home loan
overdraft, overdrawn
behind on, in arrears, late on, missed payment
food stamps, snap, food assistance
budget, budgeting
cash, banknotes
mobile wallet, digital wallet, mobile payment
mobile money, mobile banking
tip, gratuity
car loan, car finance, auto loan
payday loan, payday lender
personal loan, unsecured loan
contactless, tap to pay
online banking, internet banking
etf, exchange traded fund, index fund
mutual fund, investment fund, unit trust
financial adviser, financial advisor, financial planner
credit score, credit rating
bankrupt, bankruptcy, insolvent
inheritance, inherited
lottery, lotto
food bank, food pantry
living paycheck to paycheck, live month to month, hand to mouth
utility bills, energy bills
`,
  kinds: `
cryptocurrency: bitcoin, ethereum
mobile wallet: apple pay, google pay, samsung pay
neobank, challenger bank, digital bank: revolut, monzo, n26, starling, chime, bunq
`,
  namings: `
unbanked: no bank account
uninsured: no health insurance | no insurance
make, making: earn
underpaid: not paid fairly | dissatisfied with pay
landlord: rental income | let property
cardholder, card holder: have card
saver: save money
risk averse: not take risks | not prepared to risk | not willing to take risks | low willingness to take risks
hard up, broke, cash strapped, financially stretched, skint: struggling financially
well off, comfortably off, financially comfortable, financially secure: comfortably on present income | good financial situation | high income
affluent, wealthy, rich, high earner, top earner: high income
poor, low earner, low paid: low income
in debt, indebted: have debt | have loans
`,
};
