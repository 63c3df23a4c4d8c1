-- Makes this sprite one of the answers to a multiple-choice question.
-- Answers: answerChosen, resetGame. Sends: answerChosen, isDisabled, scoreChanged, the message that you choose.

global gScore
global gScored  -- the questions and pieces that have scored

property spriteNum
property pIsRight, pPoints, pAllowsRetry, pRightSound, pWrongSound, pMessage, pGoesToMarker, pMarker, pDelay, pQuestion
property pIsOpen     -- it can still be chosen
property pWasMissed  -- a wrong answer has been chosen
property pIsTicked
property pChosenAt   -- the milliseconds, while it waits to go to its marker
property pOwnLook    -- its outline, that line's color and its opacity, while it is marked

on beginSprite me
  me.reopen()
end

on endSprite me
  sprite(spriteNum).cursor = 0
end

on resetGame me
  gScored = []
  me.reopen()
end

on reopen me
  pIsOpen = TRUE
  pWasMissed = FALSE
  pIsTicked = FALSE
  pChosenAt = VOID
  sprite(spriteNum).cursor = 280  -- a pointing hand
  if voidP(pOwnLook) then exit
  sprite(spriteNum).outline = pOwnLook[1]
  sprite(spriteNum).outlineColor = pOwnLook[2]
  sprite(spriteNum).blend = pOwnLook[3]
  pOwnLook = VOID
end

on mouseUp me
  -- A press that began elsewhere and only ended here is not a click on this answer.
  if the clickOn <> spriteNum or not pIsOpen or sendSprite(spriteNum, #isDisabled) then exit
  isLast = pIsRight or not pAllowsRetry
  sendAllSprites(#answerChosen, pQuestion, spriteNum, isLast)
  noise = pWrongSound
  if pIsRight then noise = pRightSound
  if ilk(noise, #member) then sound(8).playOver(noise)
  if pGoesToMarker and isLast then pChosenAt = the milliseconds
  if pIsRight and not pWasMissed then me.scoreOnce()
  if symbolP(pMessage) then sendAllSprites(pMessage)
end

on answerChosen me, question, channel, isLast
  if question <> pQuestion then exit
  pIsTicked = (channel = spriteNum)
  if not isLast then pWasMissed = TRUE
  if not pIsOpen or not (isLast or pIsTicked) then exit

  pIsOpen = FALSE
  answer = sprite(spriteNum)
  answer.cursor = 0
  pOwnLook = [answer.outline, answer.outlineColor, answer.blend]
  -- Fading tells wrong from right for those who cannot tell red from green.
  if not pIsRight then answer.blend = answer.blend * 6 / 10
  if pIsRight then
    me.mark(rgb(40, 190, 80), rgb(130, 240, 150))
  else if pIsTicked then
    me.mark(rgb(220, 40, 40), rgb(255, 150, 150))
  end if
end

-- Bare letters need a line that they can still be read against.
on mark me, strong, pale
  answer = sprite(spriteNum)
  answer.outline = 4
  answer.outlineColor = strong
  if answer.member.type <> #text and not me.hasTick() then exit
  answer.outline = 3
  letters = answer.member.color
  if letters.red + letters.green + letters.blue < 384 then answer.outlineColor = pale
end

on hasTick me
  shown = sprite(spriteNum).member
  if shown.type <> #button then return FALSE
  return shown.buttonType <> #pushButton
end

on prepareFrame me
  if me.hasTick() then sprite(spriteNum).member.hilite = pIsTicked
end

on exitFrame me
  if voidP(pChosenAt) then exit
  if the milliseconds - pChosenAt < pDelay * 1000 then exit
  pChosenAt = VOID
  go to frame pMarker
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


on getPropertyDescriptionList me
  settings = [:]
  settings[#pIsRight] = [#comment: "This is the right answer:", #format: #boolean, #default: FALSE]
  settings[#pPoints] = [#comment: "Points:", #format: #integer, #default: 1, #showWhen: [#pIsRight: TRUE], \
    #help: "Added to the score once, if it is the first to be chosen."]
  settings[#pRightSound] = [#comment: "Sound:", #format: #sound, #default: "chime", #showWhen: [#pIsRight: TRUE]]
  settings[#pAllowsRetry] = [#comment: "Allow another try:", #format: #boolean, #default: FALSE, \
    #showWhen: [#pIsRight: FALSE], #help: "Otherwise choosing it ends the question, and shows the right answer."]
  settings[#pWrongSound] = [#comment: "Sound when wrong:", #format: #sound, #default: "boing", \
    #showWhen: [#pIsRight: FALSE]]
  settings[#pMessage] = [#comment: "When chosen, send:", #format: #message, #default: VOID]
  settings[#pGoesToMarker] = [#comment: "Then go to a marker:", #format: #boolean, #default: FALSE, \
    #help: "If this answer ends the question."]
  settings[#pMarker] = [#comment: "Marker:", #format: #marker, #default: #next, #showWhen: [#pGoesToMarker: TRUE]]
  settings[#pDelay] = [#comment: "Seconds to wait first:", #format: #float, #default: 1.5, \
    #range: [#min: 0, #max: 5, #increment: 0.1], #showWhen: [#pGoesToMarker: TRUE]]
  settings[#pQuestion] = [#comment: "Question:", #format: #integer, #default: 1, \
    #help: "With several questions on the Stage at once, give the answers to each a number of their own."]
  return settings
end

on getDropHints me
  return [#hold: TRUE, #sprite: [#shows: #button, #text: "Answer"], #suits: ["Answer"]]
end

on getBehaviorTooltip me
  return "Makes one answer of a multiple-choice quiz question."
end

on getBehaviorDescription me
  return "Drop this on each answer, be it a button, a radio button, a text or a picture, and tick the right one. " & \
    "A click outlines the right answer in green and a wrong choice in red, plays a sound and scores. It can " & \
    "then go on to the next question. Add Score Display to see the points."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "Quiz Answer waits for a click. Drop it on the sprite that shows the answer."
end
