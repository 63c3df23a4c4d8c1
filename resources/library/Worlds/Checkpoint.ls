-- Once touched, this is where the hero comes back.
-- Answers: checkpointReached, resetGame, saveState, restoreState. Sends: setRespawnPlace, checkpointReached, isPlayer.

property spriteNum
property pHero, pPicture, pSound
property pOwnPicture, pIsReached, pPlayer

on beginSprite me
  pOwnPicture = sprite(spriteNum).member
end

on exitFrame me
  if pIsReached then exit
  other = touching(spriteNum, me.hero())
  if other = 0 then exit
  if ilk(pSound, #member) then sound(5).playOver(pSound)
  sendSprite(other, #setRespawnPlace, me.placeFor(other))
  sendAllSprites(#checkpointReached, spriteNum)
end

on checkpointReached me, checkpoint
  me.setReached(checkpoint = spriteNum)
end

on setReached me, isReached
  if isReached = pIsReached + 0 then exit
  pIsReached = isReached
  if isReached and ilk(pPicture, #member) then sprite(spriteNum).member = pPicture
  if not isReached then sprite(spriteNum).member = pOwnPicture
end

on resetGame me
  me.setReached(FALSE)
end

on saveState me, notes
  notes[#isReached] = pIsReached
end

on restoreState me, notes
  me.setReached(notes[#isReached] = TRUE)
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
  raised = #none
  if the number of member "Flag" > 0 then raised = "Flag Raised"
  settings = [:]
  settings[#pHero] = [#comment: "Reached by:", #format: #player, #default: 0]
  settings[#pPicture] = [#comment: "Then it shows:", #format: #graphic, #default: raised]
  settings[#pSound] = [#comment: "Sound:", #format: #sound, #default: "chime"]
  return settings
end

on getDropHints me
  return [#hold: TRUE, #sprite: [#shows: "Flag"], #pictures: ["Flag Raised"], #suits: ["Flag"]]
end

on getBehaviorTooltip me
  return "Marks the place where the hero comes back after losing a life."
end

on getBehaviorDescription me
  return "When the hero touches this sprite, it becomes the place to come back to, and can change its picture. " & \
    "Stand it on the ground. It works with Platformer, Top-Down and Respawn at Edge. Add Save Game to keep " & \
    "the place between runs."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot be reached. Drop Checkpoint on a sprite, such as a flag."
end
