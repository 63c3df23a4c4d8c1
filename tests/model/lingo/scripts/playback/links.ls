-- Only the web's and mail's addresses reach the host, which here opens none.
on startMovie
  gotoNetPage "HTTPS://a.invalid/?attach=1", "_new"
  gotoNetPage "mailto:a@b.invalid?subject=Hi&body=there"
  gotoNetPage "mailto:a@b.invalid?subject=Hi&attach=/etc/passwd"
  gotoNetPage "file:///etc/passwd"
  gotoNetPage "https://a.invalid/" & RETURN
end
-- expect: warning: Links are not opened here: HTTPS://a.invalid/?attach=1
-- expect: warning: Links are not opened here: mailto:a@b.invalid?subject=Hi&body=there
-- expect: warning: A mailto link can give only to, cc, bcc, subject and body: mailto:a@b.invalid?subject=Hi&attach=/etc/passwd
-- expect: warning: A link must begin with https://, http:// or mailto: “file:///etc/passwd”
-- expect: warning: A link must be one line of at most 2000 bytes.
