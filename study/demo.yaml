# The human study of Vinogradov and Harrison (section 4.2). Everything not set here is a default.
id: demo
title: A short adventure
stages:
  - consent
  - tutorial
  - play
  - kind: questionnaire
    id: afterwards
    items:
      - id: experience
        kind: single
        text: Before today, how often had you played a text adventure?
        options: [Never, Once or twice, Now and then, Often]
      - id: noticed_shift
        kind: single
        text: Did you notice being asked to change your style of play?
        options: ["Yes", "No", I am not sure]
      - id: followed_shift
        kind: single
        text: How much did you try to play in the new style? Your answer does not affect your payment.
        options: [Not at all, A little, Most of the time, All of the time]
        show_if: {item: noticed_shift, is: ["Yes"]}
      - id: comments
        kind: text
        text: Was anything confusing or broken?
        required: false
  - debrief
completion: {completed: DEMO0000}
consent:
  text: |
    This is a demonstration of Waylay, a platform for studies of adaptive games. It is not a real study, and nobody is paid.

    ## What you will do

    You will play a short text adventure by typing simple commands. No experience is needed, and you cannot lose.
    The game will ask you to play in a certain style. It lasts 75 turns, or about fifteen minutes.

    ## Your data

    This server stores what you type, the game's replies, their times, your answers, and whether you used a phone or a computer.
    If you came from Prolific it also stores your Prolific ID. It does not store your IP address.
    Please type nothing personal.

    ## Your choice

    You may stop, or have what you typed erased, at any time. Every page has a link for that.
