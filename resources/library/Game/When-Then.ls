-- When one thing happens, does another.
-- Answers: messageHeard, bumped, resetGame. Sends: bumped, scoreChanged, livesChanged, the message that you choose.

global gScore, gLives

property spriteNum
property pWhen, pKey, pOther, pHeard, pSeconds
property pThen, pMarker, pAmount, pSound, pMessage, pTarget, pStartsHidden
property pTimesDue   -- how often it has happened since the last exitFrame
property pStart      -- the milliseconds when the wait began; VOID once it is over
property pIsNew      -- the game is about to begin
property pHidden     -- the channel that it has hidden, or VOID
property pContacts   -- the channels that it was touching a frame ago
property pBumps      -- those that have bumped it since

on beginSprite me
  pTimesDue = 0
  me.resetGame()
end

on resetGame me
  me.unhide()
  me.notice(#theSpriteBegins)
  pStart = the milliseconds
  pIsNew = TRUE
  pContacts = []
  pBumps = []
end

on prepareFrame me
  if pIsNew and pStartsHidden then me.setShown(FALSE)
  pIsNew = FALSE
end

-- Being hidden belongs to the channel, so it would pass to the next sprite there.
on endSprite me
  if sprite(spriteNum).original = spriteNum then me.unhide()
end

on stageKeyDown me
  if the keyName = pKey and not the keyIsRepeat then me.notice(#aKeyIsPressed)
end

-- Unlike mouseDown, this takes no click away from a button behind the sprite.
on stageMouseDown me
  if pWhen <> #itIsClicked or not sprite(spriteNum).visible then exit
  if not inside(the clickLoc, sprite(spriteNum).rect) then exit
  -- A button on the same sprite may leave the scene before this frame ends.
  if [#addPoints, #addLives, #playSound].getPos(pThen) > 0 then
    me.act()
  else
    me.notice(#itIsClicked)
  end if
end

on messageHeard me, message
  if message = pHeard then me.notice(#aMessageComes)
end

on notice me, event
  if event = pWhen then pTimesDue = pTimesDue + 1
end

on exitFrame me
  if pWhen = #itTouchesTheSprite then me.watchContacts()
  if not voidP(pStart) and the milliseconds - pStart >= pSeconds * 1000 then
    me.notice(#afterSomeSeconds)
    me.notice(#everyFewSeconds)
    pStart = max(pStart + pSeconds * 1000, the milliseconds - 100)
    if pWhen = #afterSomeSeconds then pStart = VOID
  end if

  times = pTimesDue
  pTimesDue = 0
  if pThen = #goToMarker then times = min(times, 1)
  repeat with i = 1 to times
    me.act()
  end repeat
end

on watchContacts me
  before = pContacts
  pContacts = me.contacts()
  repeat with other in pContacts
    if before.getPos(other) > 0 then next repeat
    sendSprite(other, #bumped, spriteNum)
    me.notice(#itTouchesTheSprite)
  end repeat
end

-- The other sprite and its clones, where they meet this one now, or have bumped it since the last look.
on contacts me
  found = pBumps
  pBumps = []
  if touching(spriteNum, pOther) = 0 then return found
  others = sprite(pOther).clones
  others.add(pOther)
  repeat with other in others
    if touching(spriteNum, other) = other and found.getPos(other) = 0 then found.add(other)
  end repeat
  return found
end

-- What is Solid is never overlapped, and a shot may be gone before this sprite looks. Both send this instead.
on bumped me, other
  if sprite(other).isOneOf(pOther) and pBumps.getPos(other) = 0 then pBumps.add(other)
end

on act me
  if ilk(pSound, #member) then sound(8).playOver(pSound)
  case pThen of
    #goToMarker: go to frame pMarker
    #show: me.setShown(TRUE)
    #hide: me.setShown(FALSE)
    #showOrHide: me.setShown(not sprite(me.target()).visible)
    #addPoints:
      gScore = gScore + pAmount
      sendAllSprites(#scoreChanged, gScore)
    #addLives:
      if voidP(gLives) then gLives = 3
      gLives = max(gLives + pAmount, 0)
      sendAllSprites(#livesChanged, gLives)
    #sendMessage:
      if symbolP(pMessage) and pTarget > 0 then sendSprite(pTarget, pMessage)
      if symbolP(pMessage) and pTarget = 0 then sendAllSprites(pMessage)
  end case
end

on target me
  if pTarget > 0 then return pTarget
  return spriteNum
end

on setShown me, isShown
  sprite(me.target()).visible = isShown
  if not isShown then pHidden = me.target()
end

on unhide me
  if pHidden > 0 then sprite(pHidden).visible = TRUE
  pHidden = VOID
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pWhen] = [#comment: "When:", #format: #symbol, #default: #aKeyIsPressed, \
    #range: [#aKeyIsPressed, #itIsClicked, #itTouchesTheSprite, #aMessageComes, #afterSomeSeconds, \
    #everyFewSeconds, #theSpriteBegins]]
  settings[#pKey] = [#comment: "The key:", #format: #key, #default: "space", #showWhen: [#pWhen: #aKeyIsPressed]]
  settings[#pOther] = [#comment: "The sprite touched:", #format: #sprite, #default: 0, \
    #showWhen: [#pWhen: #itTouchesTheSprite], #required: TRUE]
  settings[#pHeard] = [#comment: "The message that comes:", #format: #message, #default: VOID, \
    #showWhen: [#pWhen: #aMessageComes], #required: TRUE]
  settings[#pSeconds] = [#comment: "The seconds:", #format: #float, #default: 2.0, \
    #range: [#min: 0.1, #max: 120, #increment: 0.1], #showWhen: [#pWhen: [#afterSomeSeconds, #everyFewSeconds]]]
  settings[#pThen] = [#comment: "Then:", #format: #symbol, #default: #showOrHide, \
    #range: [#goToMarker, #addPoints, #addLives, #playSound, #show, #hide, #showOrHide, #sendMessage]]
  settings[#pMarker] = [#comment: "Marker:", #format: #marker, #default: #next, #showWhen: [#pThen: #goToMarker]]
  settings[#pAmount] = [#comment: "Points or lives:", #format: #integer, #default: 1, \
    #help: "A negative number takes them away.", #showWhen: [#pThen: [#addPoints, #addLives]]]
  settings[#pSound] = [#comment: "Sound:", #format: #sound, #default: #none, #help: "Played along with any action."]
  settings[#pMessage] = [#comment: "Message to send:", #format: #message, #default: VOID, \
    #showWhen: [#pThen: #sendMessage], #required: TRUE]
  settings[#pTarget] = [#comment: "Sprite to act on:", #format: #sprite, #default: 0, \
    #help: "With none chosen, it shows or hides this sprite, and sends messages to every sprite.", \
    #showWhen: [#pThen: [#show, #hide, #showOrHide, #sendMessage]]]
  settings[#pStartsHidden] = [#comment: "That sprite starts hidden:", #format: #boolean, #default: FALSE, \
    #showWhen: [#pThen: [#show, #hide, #showOrHide]]]
  return settings
end

on getBehaviorTooltip me
  return "Joins a trigger to an action, with no code."
end

on getBehaviorDescription me
  return "Waits for a key, a click, a touch, a message, a time or the start, and then goes to a marker, changes " & \
    "the score or lives, plays a sound, shows or hides a sprite, or sends a message. Fill in only the " & \
    "settings that your two choices need. Drop it again for another rule."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "When-Then waits for as long as a sprite lasts. Drop it on a sprite, such as the scene's background."
end
