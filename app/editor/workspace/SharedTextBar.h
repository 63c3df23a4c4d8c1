#pragma once

#include "app/editor/workspace/StageStrip.h"
#include "model/movie/Movie.h"

class QLabel;

namespace footlight::views {
class Document;
}

namespace footlight::app {

/// Appears when a text that other sprites share has been retyped, and offers to keep the new words for this one alone.
class SharedTextBar : public StageStrip {
    Q_OBJECT

public:
    explicit SharedTextBar(views::Document& document, QWidget* parent = nullptr);

private:
    void follow();

    views::Document& m_document;
    movie::Movie m_seen;
    int m_seenStep = 0;
    movie::Member m_before;
    SpanId m_sprite;
    QLabel* m_heading;
};

} // namespace footlight::app
