#pragma once

#include "model/media/MediaCache.h"
#include "model/movie/score/BehaviorEdits.h"
#include "views/document/Document.h"

#include <QWidget>

namespace footlight::tests {

/// A document in an active window, with short ways to fill its movie and work its forms. Filling adds no undo step.
class Bench {
public:
    Bench();

    /// Puts a new panel in the window.
    template <typename Panel>
    Panel* show(Panel* panel)
    {
        addToWindow(panel);
        return panel;
    }

    MemberId addMember(movie::Member member);
    MemberId addShape(const std::string& name);
    MemberId addBehavior(const std::string& name, const std::string& text);
    SpanId addSprite(MemberId member, Point loc = {});
    void attach(SpanId span, MemberId script, const std::vector<movie::Parameter>& values = {});

    const movie::Movie& movie() const { return document.movie(); }
    /// VOID when none is stored.
    Literal stored(SpanId span, const char* key, int index = 0) const;
    int steps() { return document.history().count(); }

    /// A control of the editor for a property. Throws if there is none, which fails the test.
    template <typename Control = QWidget>
    Control* control(const char* key, const char* part = "value") const
    {
        return find<Control>(part, find(key));
    }
    template <typename Widget = QWidget>
    Widget* find(const char* name, const QWidget* within = nullptr) const
    {
        auto* found = (within ? within : &window)->findChild<Widget*>(QString::fromLatin1(name));
        return found ? found : throw std::runtime_error(std::string("There is no widget named ") + name);
    }
    /// Replaces a control's text, key by key, without Enter.
    static void type(QWidget* control, const QString& text);
    static void enter(QWidget* control, const QString& text);
    void choose(const char* key, const QString& label) const;
    QStringList menuOf(const char* key) const;

    views::Document document;
    media::MediaCache media;
    QWidget window;

private:
    void addToWindow(QWidget* panel);
};

/// A behavior with an integer pSpeed from 1 to 10, at 5, and a point pOrigin.
extern const char* const speedBehavior;

} // namespace footlight::tests
