battle: [vale, заря]
date: 2026-01-27
stake: toll-1
winner: заря
reports:
  vale: {rating: 310, wealth: 330, credits: 20, reputation: 6, entered: 3}
  заря:
    rating: 320
    wealth: 400
    credits: 80
    reputation: 8
    entered: 3
    captured: [Second]
