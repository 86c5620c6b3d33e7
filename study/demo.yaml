# The human study of Vinogradov and Harrison (section 4.2). Everything not set here is a default.
id: demo
title: A short adventure
stages: [consent, tutorial, play]
completion: {completed: DEMO0000}
consent:
  text: |
    This is a demonstration of Waylay, a platform for studies of adaptive games. It is not a real study, and nobody is paid.

    ## What you will do

    You will play a short text adventure by typing simple commands. No experience is needed, and you cannot lose.
    The game will ask you to play in a certain style. It lasts 75 turns, or about fifteen minutes.

    ## Your data

    This server stores what you type, the game's replies, their times, and whether you used a phone or a computer.
    If you came from Prolific it also stores your Prolific ID. It does not store your IP address.
    Please type nothing personal.

    ## Your choice

    You may stop at any time.
