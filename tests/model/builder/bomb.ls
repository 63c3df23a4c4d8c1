-- Made from menus. Edit Rules in the Inspector opens it again, and keeps what you type here.

global gLives
property spriteNum, pContacts, pTouched
property pSpriteToTouch, pSound, pMarker

on exitFrame me
  -- Rule 1: When it touches a sprite
  if me.beginsToTouch(pSpriteToTouch, #rule1) then
    me.playSound(pSound)
    me.setLives(me.livesLeft() - 1)
    sendSprite(spriteNum, #respawn)
    if me.livesLeft() <= 0 then
      go to frame pMarker
    end if
  end if
end

on beginsToTouch me, other, rule
  -- True once for each contact with the other sprite or a clone of it, however long that lasts.
  if other = 0 then return FALSE
  if voidP(pContacts) then pContacts = [:]
  if voidP(pContacts[rule]) then pContacts[rule] = []
  earlier = pContacts[rule]
  pContacts[rule] = []
  candidates = sprite(other).clones
  candidates.add(other)
  isNew = FALSE
  repeat with candidate in candidates
    if touching(spriteNum, candidate) <> candidate then next repeat
    if earlier.getPos(candidate) = 0 then
      if isNew then next repeat  -- one at a time; this one counts in the next frame
      isNew = TRUE
      pTouched = candidate
    end if
    pContacts[rule].add(candidate)
  end repeat
  return isNew
end

on playSound me, chosen
  if ilk(chosen, #member) then sound(8).playOver(chosen)
end

on setLives me, amount
  gLives = max(amount, 0)
  sendAllSprites(#livesChanged, gLives)
end

on livesLeft me
  if voidP(gLives) then gLives = 3
  return gLives
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pSpriteToTouch] = [#comment: "Sprite to touch:", #format: #sprite, #default: "Basket", #required: TRUE]
  settings[#pSound] = [#comment: "Sound:", #format: #sound, #default: "boing", #required: TRUE]
  settings[#pMarker] = [#comment: "Marker:", #format: #marker, #default: "Over"]
  return settings
end

on getBehaviorTooltip me
  return "When it touches a sprite: play a sound, lose a life, respawn; if lives run out, go to a marker."
end

on getBehaviorDescription me
  return "When it touches a sprite: play a sound, lose a life, respawn; if lives run out, go to a marker."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "These rules are about a sprite. Drop the behavior on one."
end
