-- Goes to a marker, or sends a message, once no life is left.
-- Answers: resetGame. Sends: scoreChanged, resetGame, the message that you choose.

global gLives  -- VOID until the game has begun
global gScore
global gLivesRanOutIn  -- the frame in which the last game ended, or VOID

property pAction, pMarker, pMessage, pDelay
property pSince     -- the milliseconds when the last life went, or VOID
property pHasActed
property pStartsOver

-- A lost game that is entered again would end at once, so it starts over.
on beginSprite me
  pStartsOver = integerP(gLivesRanOutIn) and the frame <= gLivesRanOutIn
end

-- By now every sprite has begun, and can be told.
on prepareFrame me
  if not pStartsOver then exit
  pStartsOver = FALSE
  if voidP(gLives) or gLives + 0 > 0 then exit
  resetVariables()
  gScore = 0
  gLives = VOID
  sendAllSprites(#scoreChanged, gScore)
  sendAllSprites(#resetGame)
end

-- Looking once a frame lets the behavior that made the change finish before the scene ends.
on exitFrame me
  if voidP(gLives) or gLives + 0 > 0 then
    me.resetGame()
  else if not pHasActed then
    if voidP(pSince) then pSince = the milliseconds
    pHasActed = the milliseconds - pSince >= pDelay * 1000
    if pHasActed then me.act()
  end if
end

on act me
  gLivesRanOutIn = the frame
  if pAction = #goToMarker then
    go to frame pMarker
  else if symbolP(pMessage) then
    sendAllSprites(pMessage)
  end if
end

on resetGame me
  pSince = VOID
  pHasActed = FALSE
  gLivesRanOutIn = VOID
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pAction] = [#comment: "Then:", #format: #symbol, #default: #goToMarker, \
    #range: [#goToMarker, #sendMessage]]
  settings[#pMarker] = [#comment: "Marker:", #format: #marker, #default: #next, #showWhen: [#pAction: #goToMarker]]
  settings[#pMessage] = [#comment: "Message:", #format: #message, #default: VOID, \
    #help: "Sent to every sprite.", #showWhen: [#pAction: #sendMessage], #required: TRUE]
  settings[#pDelay] = [#comment: "Seconds to wait first:", #format: #float, #default: 0.0, \
    #range: [#min: 0, #max: 5, #increment: 0.1], #help: "Gives the player a moment to see what happened."]
  return settings
end

on getDropHints me
  return [#suits: ["Lives Display"]]
end

on getBehaviorTooltip me
  return "Ends the game when the last life is lost."
end

on getBehaviorDescription me
  return "When no life is left, this goes to a marker or sends a message. It watches for as long as its sprite " & \
    "lasts, so drop it on the scene's background or on the Lives Display. A game that was lost starts over " & \
    "when the player comes back to it, with the lives, score and variables that it began with."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "When Lives Run Out watches for as long as a sprite lasts. Drop it on the scene's background."
end
