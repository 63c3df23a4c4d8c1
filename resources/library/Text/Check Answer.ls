-- Compares what is typed into this field with the right answers, when Return is pressed.
-- Answers: checkAnswer, hidesTyping, resetGame. Sends: filterKey, scoreChanged, the messages that you choose.

global gScore
global gScored  -- the questions and pieces that have scored

property spriteNum
property pAnswers, pMatchesCase, pHidesTyping, pPoints, pRightSound, pWrongSound, pRightMessage, pWrongMessage
property pGoesToMarker, pMarker
property pMember, pOwnColor
property pSecret     -- what has been typed, while the field shows dots
property pWasHiding

on beginSprite me
  sprite(spriteNum).editable = TRUE
  pMember = sprite(spriteNum).member
  pOwnColor = pMember.color
  me.clearEntry()
end

on endSprite me
  pMember.color = pOwnColor
end

on parametersChanged me
  if pHidesTyping <> pWasHiding then me.clearEntry()
end

on resetGame me
  gScored = []
  me.clearEntry()
end

on clearEntry me
  pWasHiding = pHidesTyping
  pSecret = EMPTY
  pMember.text = EMPTY
  pMember.color = pOwnColor
end

on hidesTyping me
  return pHidesTyping
end

on keyDown me
  pMember.color = pOwnColor
  if the key = RETURN or the key = ENTER then
    stopEvent
    if not the keyIsRepeat then me.checkAnswer()
    exit
  end if

  code = charToNum(the key)
  if the key = TAB and not me.hasOtherField() then stopEvent
  -- Filter Typing cannot refuse a key that this passes on, so it is asked first.
  typed = the key
  if code >= 32 and code <> 127 then
    if the commandDown and not the optionDown then pass
    filtered = sendSprite(spriteNum, #filterKey, typed)
    if stringP(filtered) then typed = filtered
    if typed = EMPTY then
      stopEvent
      exit
    end if
  else if the key <> BACKSPACE and code <> 127 then
    pass
  end if

  if not pHidesTyping then pass
  me.typeSecretly(typed)
  stopEvent
end

-- Makes the edit that the key would, in pSecret, and shows a dot for each character.
on typeSecretly me, typed
  first = min(the selStart, the selEnd, pSecret.length) + 1
  last = min(max(the selStart, the selEnd), pSecret.length)
  if typed = BACKSPACE or charToNum(typed) = 127 then
    if first > last and typed = BACKSPACE then first = max(first - 1, 1)
    if first > last and typed <> BACKSPACE then last = last + 1
    typed = EMPTY
  end if

  edited = EMPTY
  if first > 1 then edited = chars(pSecret, 1, first - 1)
  edited = edited & typed
  caret = edited.length
  if last < pSecret.length then edited = edited & chars(pSecret, last + 1, pSecret.length)
  pSecret = edited

  dots = EMPTY
  repeat with i = 1 to pSecret.length
    dots = dots & numToChar(8226)
  end repeat
  pMember.text = dots
  the selStart = caret
  the selEnd = caret
end

on checkAnswer me
  entry = pMember.text
  if pHidesTyping then entry = pSecret
  if entry.word.count = 0 then exit

  -- Selected, so that typing again replaces it.
  the keyboardFocusSprite = spriteNum
  the selStart = 0
  the selEnd = entry.length

  if not me.isRight(entry) then
    me.announce(rgb(200, 40, 40), pWrongSound, pWrongMessage)
    exit
  end if
  if pPoints <> 0 then me.scoreOnce()
  me.announce(rgb(20, 140, 60), pRightSound, pRightMessage)
  if pGoesToMarker then go to frame pMarker
end

-- Coming back to the scene earns nothing more, until the score has begun again.
on scoreOnce me
  if not listP(gScored) or gScore + 0 = 0 then gScored = []
  place = the movieName && sprite(spriteNum).startFrame && spriteNum
  if gScored.getPos(place) > 0 then exit
  gScored.append(place)
  gScore = gScore + pPoints
  sendAllSprites(#scoreChanged, gScore)
end

on isRight me, entry
  usualDelimiter = the itemDelimiter
  the itemDelimiter = ";"
  answers = []
  written = translate(pAnswers)
  repeat with i = 1 to written.item.count
    answers.append(me.tidied(written.item[i]))
  end repeat
  the itemDelimiter = usualDelimiter

  -- Unlike =, getPos tells capitals from small letters.
  if pMatchesCase then return answers.getPos(me.tidied(entry)) > 0
  repeat with answer in answers
    if answer = me.tidied(entry) then return TRUE
  end repeat
  return FALSE
end

-- With exactly one space after each word.
on tidied me, phrase
  tidy = EMPTY
  repeat with i = 1 to phrase.word.count
    tidy = tidy & phrase.word[i] & SPACE
  end repeat
  return tidy
end

on announce me, shade, noise, message
  pMember.color = shade
  if ilk(noise, #member) then sound(8).playOver(noise)
  if symbolP(message) then sendAllSprites(message)
end

-- With no other field to move to, Tab would be typed.
on hasOtherField me
  repeat with channel = 1 to the lastChannel
    other = sprite(channel)
    if channel = spriteNum or not other.visible or [#text, #field].getPos(other.member.type) = 0 then next repeat
    if other.editable or other.member.editable then return TRUE
  end repeat
  return FALSE
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pAnswers] = [#comment: "Right answers:", #format: #string, #default: "yes; ok", \
    #help: "Put a semicolon between them. Spare spaces do not count."]
  settings[#pMatchesCase] = [#comment: "Capitals must match:", #format: #boolean, #default: FALSE]
  settings[#pHidesTyping] = [#comment: "Hide typing:", #format: #boolean, #default: FALSE, \
    #help: "Shows dots, as for a password. Anyone who opens the movie can still read the answers."]
  settings[#pPoints] = [#comment: "Points:", #format: #integer, #default: 0, \
    #help: "Added to the score at the first right answer."]
  settings[#pRightSound] = [#comment: "Sound when right:", #format: #sound, #default: #none]
  settings[#pWrongSound] = [#comment: "Sound when wrong:", #format: #sound, #default: #none]
  settings[#pRightMessage] = [#comment: "When right, send:", #format: #message, #default: VOID]
  settings[#pWrongMessage] = [#comment: "When wrong, send:", #format: #message, #default: VOID]
  settings[#pGoesToMarker] = [#comment: "When right, go to a marker:", #format: #boolean, #default: FALSE]
  settings[#pMarker] = [#comment: "Marker:", #format: #marker, #default: #next, #showWhen: [#pGoesToMarker: TRUE]]
  return settings
end

on getDropHints me
  return [#hold: TRUE, #sprite: [#shows: #field, #name: "Answer", #text: ""], #suits: [#field]]
end

on getBehaviorTooltip me
  return "Checks a typed quiz answer, or a password."
end

on getBehaviorDescription me
  return "Empties this text and lets the player type in it. Return, or a button that sends checkAnswer, turns " & \
    "it green if it is one of the right answers and red if not. It can also score, play a sound, send a message " & \
    "and go to a marker, and it can hide the typing to ask for a password."
end

on isOKToAttach me, spriteType, channel
  if spriteType <> #graphic then return FALSE
  return [#text, #field].getPos(sprite(channel).member.type) > 0
end

on getRefusalReason me, spriteType, channel
  return "Check Answer needs somewhere to type. Make a field with the Field tool and drop this on it."
end
