-- Counts real seconds down, at any tempo, and then goes to a marker or sends a message.
-- Answers: addTime, resetGame. Sends: the message that you choose.

property spriteNum
property pSeconds, pAction, pMarker, pMessage, pLabel
property pStart  -- the milliseconds when it began, or VOID
property pExtra  -- the seconds that have been added
property pHasActed

on beginSprite me
  me.resetGame()
end

on resetGame me
  pStart = VOID
  pExtra = 0
  pHasActed = FALSE
  me.show(pSeconds)
end

-- This comes after the scene's transition, so the player loses no time to that.
on enterFrame me
  if voidP(pStart) then pStart = the milliseconds
end

on exitFrame me
  if pHasActed or voidP(pStart) then exit
  remaining = pSeconds + pExtra - (the milliseconds - pStart) / 1000
  me.show(max(remaining, 0))
  pHasActed = remaining <= 0
  if pHasActed then me.act()
end

on addTime me, seconds
  if voidP(seconds) then seconds = 5
  pExtra = pExtra + integer(seconds)
end

on show me, seconds
  shown = sprite(spriteNum).member
  if shown.type <> #text and shown.type <> #field then exit
  sprite(spriteNum).scrollRate = point(0, 0)
  caption = string(seconds)
  if pLabel <> EMPTY then caption = translate(pLabel) && caption
  if shown.text <> caption then shown.text = caption
end

on act me
  if pAction = #goToMarker then
    go to frame pMarker
  else if symbolP(pMessage) then
    sendAllSprites(pMessage)
  end if
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pSeconds] = [#comment: "Seconds:", #format: #integer, #default: 30, #range: [#min: 1, #max: 600]]
  settings[#pAction] = [#comment: "Then:", #format: #symbol, #default: #goToMarker, \
    #range: [#goToMarker, #sendMessage]]
  settings[#pMarker] = [#comment: "Marker:", #format: #marker, #default: #next, #showWhen: [#pAction: #goToMarker]]
  settings[#pMessage] = [#comment: "Message:", #format: #message, #default: VOID, \
    #help: "Sent to every sprite.", #showWhen: [#pAction: #sendMessage], #required: TRUE]
  settings[#pLabel] = [#comment: "Label:", #format: #string, #default: "Time:", \
    #help: "Shown before the number, in a text."]
  return settings
end

on getDropHints me
  return [#hold: TRUE, #sprite: [#shows: #text, #name: "Time", #text: "Time: 30"], #suits: ["Time"]]
end

on getBehaviorTooltip me
  return "Counts seconds down, then ends the scene."
end

on getBehaviorDescription me
  return "Counts down in real seconds, whatever the tempo, and then goes to a marker or sends a message. On a text " & \
    "it shows the seconds left. It starts afresh each time its scene begins, and with Reset Score. The " & \
    "message addTime gives five more seconds."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "Countdown Timer counts for as long as a sprite lasts. Drop it on a text in the scene."
end
