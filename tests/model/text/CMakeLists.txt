footlight_add_tests(text_tests SOURCES FontsTest.cpp RichTextTest.cpp TextLayoutTest.cpp LIBRARIES footlight_publish)
