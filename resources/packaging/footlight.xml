<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-footlight">
    <comment>Footlight movie</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.footlight"/>
  </mime-type>
</mime-info>
