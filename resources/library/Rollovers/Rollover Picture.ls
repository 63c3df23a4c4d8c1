-- Shows another picture while the pointer is over the sprite.

property spriteNum
property pPicture
property pIsOver
property pOwnPicture  -- the member to go back to, or VOID when it is up
property pOwnArea     -- the rect of that member, measured from the loc

on mouseEnter me
  pIsOver = TRUE
  if not voidP(pOwnPicture) or not ilk(pPicture, #member) then exit
  if pPicture.type = #empty then exit
  subject = sprite(spriteNum)
  pOwnPicture = subject.member
  pOwnArea = offset(subject.rect, -subject.locH, -subject.locV)
  subject.member = pPicture
end

on mouseLeave me
  pIsOver = FALSE
end

on exitFrame me
  if pIsOver or voidP(pOwnPicture) then exit
  -- A smaller picture slips from under the pointer, and the two would flicker if it went back then.
  if inside(the mouseLoc - sprite(spriteNum).loc, pOwnArea) then exit
  sprite(spriteNum).member = pOwnPicture
  pOwnPicture = VOID
end


on getPropertyDescriptionList me
  -- For "Door", offer "Door Rollover", or else the next member if it is of the same kind.
  other = sprite(the currentSpriteNum).member
  if sprite(the currentSpriteNum).memberNum > 0 then
    following = member(other.memberNum + 1, other.castLibNum)
    if the number of member (other.name && "Rollover") > 0 then
      other = member(other.name && "Rollover")
    else if following.type = other.type then
      other = following
    end if
  end if

  settings = [:]
  settings[#pPicture] = [#comment: "Picture under the pointer:", #format: #graphic, #default: other]
  return settings
end

on getBehaviorTooltip me
  return "Swaps a picture under the pointer."
end

on getBehaviorDescription me
  return "Shows another member while the pointer is over the sprite, and its own again afterwards. For a button " & \
    "that also goes down when it is pressed, use Push Button."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "The pointer cannot be over a frame. Drop Rollover Picture on a sprite."
end
