#pragma once

#include <QCoreApplication>
#include <QPointF>

class QPainter;

namespace footlight::views {

/// What one press of a mouse button on a canvas does, until its release. The canvas opens the document's gesture before
/// the first `drag` and commits or cancels it, so a subclass only previews.
class Gesture {
    Q_DECLARE_TR_FUNCTIONS(footlight::views::Gesture)

public:
    virtual ~Gesture() = default;

    /// The pointer has moved, in the viewport's coordinates, or the modifier keys have changed.
    virtual void drag(QPointF position, Qt::KeyboardModifiers modifiers) = 0;
    /// The button was released where it was pressed.
    virtual void click() {}
    /// The drag has been committed.
    virtual void finish() {}
    /// The name of the undo step, for a gesture that changes the movie.
    virtual QString title() const { return {}; }
    virtual void paint(QPainter&) const {}

    /// Words to show beside the pointer.
    const QString& hint() const { return m_hint; }
    bool isRefused() const { return m_isRefused; }

protected:
    void setHint(const QString& hint, bool isRefused = false)
    {
        m_hint = hint;
        m_isRefused = isRefused;
    }

private:
    QString m_hint;
    bool m_isRefused = false;
};

} // namespace footlight::views
