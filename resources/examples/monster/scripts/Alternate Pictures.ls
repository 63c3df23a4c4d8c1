-- Flips between the sprite's own picture and a second one.

property spriteNum
property pOtherPicture, pFramesEach
property pOwnPicture
property pFramesShown  -- how long the present picture has been up

on beginSprite me
  pOwnPicture = sprite(spriteNum).member
  pFramesShown = 0
end

on exitFrame me
  pFramesShown = pFramesShown + 1
  if pFramesShown < pFramesEach then exit
  pFramesShown = 0

  if sprite(spriteNum).member <> pOwnPicture then
    sprite(spriteNum).member = pOwnPicture
  else if ilk(pOtherPicture, #member) then
    sprite(spriteNum).member = pOtherPicture
  end if
end


on getPropertyDescriptionList me
  -- The frames of an animation usually sit side by side in the Cast, so offer the next member.
  own = sprite(the currentSpriteNum).member
  other = member(own.memberNum + 1, max(own.castLibNum, 1))
  if other.type <> #bitmap then other = own

  settings = [:]
  settings[#pOtherPicture] = [#comment: "Other picture:", #format: #bitmap, #default: other]
  settings[#pFramesEach] = [#comment: "Frames for each:", #format: #integer, #default: 2, #range: [#min: 1, #max: 60]]
  return settings
end

on getDropHints me
  return [#suits: ["Fly"]]
end

on getBehaviorTooltip me
  return "Flips between two pictures, to flap wings or blink a light."
end

on getBehaviorDescription me
  return "Shows the sprite's own picture and another one in turn, even while the playhead is held on one frame. " & \
    "Try it on the Library's Fly, with Fly Flapping as the other picture."
end

on isOKToAttach me, spriteType, channel
  if spriteType <> #graphic then return FALSE
  return sprite(channel).member.type = #bitmap
end

on getRefusalReason me, spriteType, channel
  return "Alternate Pictures swaps pictures. Drop it on a picture, such as a fly."
end
