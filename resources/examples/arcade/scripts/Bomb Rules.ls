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
  if voidP(pContacts[rule]) then pContacts[rule] = [#held: [], #bumps: [], #waiting: []]
  earlier = pContacts[rule]
  pContacts[rule] = [#other: other, #held: [], #bumps: [], #waiting: []]
  seen = []
  if touching(spriteNum, other) > 0 then
    candidates = sprite(other).clones
    candidates.add(other)
    repeat with candidate in candidates
      if touching(spriteNum, candidate) = candidate then seen.add(candidate)
    end repeat
  end if
  found = [seen, earlier[#bumps]]
  if sprite(spriteNum).visible then found.add(earlier[#waiting])
  newcomer = 0
  repeat with candidates in found
    repeat with candidate in candidates
      if earlier[#held].getPos(candidate) = 0 and newcomer = 0 then newcomer = candidate
      if earlier[#held].getPos(candidate) > 0 or candidate = newcomer then
        pContacts[rule][#held].add(candidate)
      else
        pContacts[rule][#waiting].add(candidate)  -- one at a time; this one counts in the next frame
      end if
    end repeat
  end repeat
  if newcomer = 0 then return FALSE
  pTouched = newcomer
  if seen.getPos(newcomer) > 0 then
    -- Either may be gone before the other behaviors of the two have looked.
    sendSprite(newcomer, #bumped, spriteNum)
    sendSprite(spriteNum, #bumped, newcomer)
  end if
  return TRUE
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

on bumped me, other
  if not listP(pContacts) or not sprite(spriteNum).visible then exit
  repeat with contact in pContacts
    if sprite(other).isOneOf(contact[#other]) then contact[#bumps].add(other)
  end repeat
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pSpriteToTouch] = [#comment: "Sprite to touch:", #format: #sprite, #default: "Basket", #required: TRUE]
  settings[#pSound] = [#comment: "Sound:", #format: #sound, #default: "boom", #required: TRUE]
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
