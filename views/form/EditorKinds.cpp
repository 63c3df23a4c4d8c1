#include "views/form/CurveEditor.h"
#include "views/form/KeyEditor.h"
#include "views/form/MenuEditors.h"
#include "views/form/MessageEditor.h"
#include "views/form/NumberEditors.h"
#include "views/form/PathEditor.h"
#include "views/form/SpriteEditor.h"
#include "views/form/TextEditors.h"

namespace footlight::views {

PropertyEditor* createEditor(const PropertySpec& spec, FormContext context, QWidget* parent)
{
    if (!spec.choices.empty())
        return new ChoiceEditor(spec, context, parent);
    if (spec.format == animationFormat)
        return new AnimationEditor(spec, context, parent);
    if (spec.format == controlFormat)
        return new ControlEditor(spec, context, parent);
    if (spec.format == curveFormat)
        return new CurveEditor(spec, context, parent);
    switch (spec.kind) {
    case PropertyKind::Integer:
    case PropertyKind::Float:
    case PropertyKind::Frame:
        return new NumberEditor(spec, context, parent);
    case PropertyKind::Point:
    case PropertyKind::Rect:
        return new CoordinatesEditor(spec, context, parent);
    case PropertyKind::Path:
        return new PathEditor(spec, context, parent);
    case PropertyKind::String:
        if (spec.format == paragraphFormat)
            return new ParagraphEditor(spec, context, parent);
        return new StringEditor(spec, context, parent);
    case PropertyKind::Symbol:
        return new SymbolEditor(spec, context, parent);
    case PropertyKind::Color:
        return new ColorEditor(spec, context, parent);
    case PropertyKind::Boolean:
        return new BooleanEditor(spec, context, parent);
    case PropertyKind::Member:
        return new MemberEditor(spec, context, parent);
    case PropertyKind::Marker:
        return new MarkerEditor(spec, context, parent);
    case PropertyKind::Ink:
        return new InkEditor(spec, context, parent);
    case PropertyKind::Cursor:
        return new CursorEditor(spec, context, parent);
    case PropertyKind::Sprite:
        return new SpriteEditor(spec, context, parent);
    case PropertyKind::Key:
        return new KeyEditor(spec, context, parent);
    case PropertyKind::Message:
        return new MessageEditor(spec, context, parent);
    case PropertyKind::Expression:
        break;
    }
    return new ExpressionEditor(spec, context, parent);
}

} // namespace footlight::views
