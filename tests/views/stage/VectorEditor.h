#pragma once

#include "model/media/MediaCache.h"
#include "model/movie/score/PoseEdits.h"
#include "tests/support/TestEditor.h"
#include "views/inspector/Subjects.h"
#include "views/stage/ShownVector.h"

#include <QTest>

namespace footlight::tests {

/// The editor, with the ways in which a designer works on shapes.
struct VectorEditor : TestEditor {
    const movie::Span& sprite(Channel channel = 1) { return *movie().score().spanAt(channel, document().frame()); }
    views::ShownVector shown(Channel channel = 1)
    {
        return views::ShownVector::of(*panels().stage->scene().item(sprite(channel).id)).value_or(views::ShownVector());
    }
    movie::Vertex vertex(std::size_t index) { return shown().shape.curves.at(0).vertices.at(index); }
    Point pointOnStage(std::size_t index) { return shown().toStage.map(vertex(index).point).rounded(); }

    void dragOnStage(Point from, Point to, Qt::KeyboardModifiers modifiers = {})
    {
        drag(onStage(from), onStage(to), modifiers);
    }
    void press(Qt::Key key) { QTest::keyClick(panels().stage, key); }

    void send(QEvent::Type type, Point point)
    {
        const Spot spot = onStage(point);
        QMouseEvent event(type, spot.position, spot.viewport->mapToGlobal(spot.position),
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
        QCoreApplication::sendEvent(spot.viewport, &event);
    }

    void doubleClick(Point point)
    {
        click(onStage(point));
        send(QEvent::MouseButtonDblClick, point);
        send(QEvent::MouseButtonRelease, point);
    }

    void penThrough(const std::vector<Point>& points)
    {
        panels().tools->setTool(views::Tool::Pen);
        for (const Point point : points)
            click(onStage(point));
    }

    void drawTriangle() { penThrough({{100, 100}, {300, 100}, {200, 260}, {100, 100}}); }

    void selectChannels(const std::vector<Channel>& channels)
    {
        views::Selection selection;
        for (const Channel channel : channels)
            selection.spans.push_back(sprite(channel).id);
        document().select(selection);
    }

    void editSprite(const std::function<void(movie::Span&)>& change)
    {
        QVERIFY(document().apply("Edit", movie::editSprites(movie(), std::vector{sprite().id}, change)));
    }

    /// The Inspector's rows for the member of the first channel's sprite.
    views::Subject rows()
    {
        return views::memberSubject({sprite().memberAt(document().frame())}, panels().stage->scene().media());
    }
    bool hasRow(const std::string& key)
    {
        return std::ranges::any_of(rows().read(movie()),
                                   [&](const views::Field& field) { return field.spec.key == key; });
    }
    bool setRow(const std::string& key, const Literal& value)
    {
        return document().apply("Set", rows().write(movie(), {{key, {value}}}));
    }
};

} // namespace footlight::tests
