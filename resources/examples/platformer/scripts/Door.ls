-- Leads to another scene when the hero reaches it.
-- Sends: setRespawnPlace, keepsLocked, isPlayer.

global gCameFrom  -- the first frame of the scene that the hero is leaving by a door
property spriteNum
property pHero, pMarker, pControl, pSound
property pIsClear  -- the hero has been seen outside it
property pPlayer

-- The hero comes out at the door that leads back.
on beginSprite me
  if voidP(gCameFrom) or gCameFrom <> me.destination() or me.hero() = 0 then exit
  place = me.placeFor(me.hero())
  sprite(me.hero()).loc = place
  sendSprite(me.hero(), #setRespawnPlace, place)
end

on destination me
  if stringP(pMarker) then return label(pMarker)
  if integerP(pMarker) then return pMarker
  return marker((pMarker = #next) - (pMarker = #previous))
end

on exitFrame me
  isThere = touching(spriteNum, me.hero()) > 0
  isOpened = pIsClear
  if pControl <> EMPTY then isOpened = controlPressed(pControl)
  pIsClear = not isThere
  if not (isThere and isOpened) then exit
  if me.isLocked() then exit
  if ilk(pSound, #member) then sound(5).playOver(pSound)
  gCameFrom = marker(0)
  go to frame pMarker
  gCameFrom = VOID
end

on isLocked me
  repeat with other in spritesWith(#keepsLocked)
    if sendSprite(other, #keepsLocked, spriteNum) then return TRUE
  end repeat
  return FALSE
end

-- Where the hero's loc is when it stands at this sprite's foot.
on placeFor me, other
  own = sprite(spriteNum).rect
  box = sprite(other).hitRect
  return sprite(other).loc + point((own.left + own.right - box.left - box.right) / 2, own.bottom - box.bottom)
end

-- The chosen sprite, or else the one that the player steers, or 0.
on hero me
  if pHero > 0 then return pHero
  if sprite(pPlayer + 0).memberNum > 0 and pPlayer > 0 then return pPlayer
  players = spritesWith(#isPlayer)
  players.add(0)
  pPlayer = players[1]
  return pPlayer
end

on getPropertyDescriptionList me
  settings = [:]
  settings[#pMarker] = [#comment: "Leads to:", #format: #marker, #default: #next]
  settings[#pHero] = [#comment: "Opened by:", #format: #player, #default: 0]
  settings[#pControl] = [#comment: "With the control:", #format: #control, #default: EMPTY, \
    #help: "With none, a touch is enough."]
  settings[#pSound] = [#comment: "Sound:", #format: #sound, #default: #none]
  return settings
end

on getDropHints me
  return [#hold: TRUE, #sprite: [#shows: "Doorway"], #suits: ["Doorway"]]
end

on getBehaviorTooltip me
  return "Takes the hero to another level."
end

on getBehaviorDescription me
  return "When the hero reaches this sprite, the playhead goes to a marker. If a door in that scene leads back " & \
    "here, the hero comes out at it. A door is shut while it is hidden, and until its Key has been picked up."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot be reached. Drop Door on a sprite, such as a doorway."
end
