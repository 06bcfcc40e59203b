package input

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"sync"

	"github.com/go-playground/validator/v10"
)

// Problem is a value that breaks a struct rule.
type Problem struct {
	// Path is the key, such as nodePools[batch].compute.memory.
	Path string
	// Missing is set when the key must be given and is not.
	Missing bool
	Message string
	Hint    string
}

// Check applies the struct rules to a decoded Fleet, Cluster or Pool.
func Check(decoded any) []Problem {
	var failures validator.ValidationErrors
	if !errors.As(structRules().Struct(decoded), &failures) {
		return nil
	}
	problems := make([]Problem, len(failures))
	for i, failure := range failures {
		problems[i] = explain(failure)
	}
	return problems
}

const (
	// inlineName stands for an embedded struct in the validator's paths, where the user types no key.
	inlineName = "~"
	neededBy   = "needed-by"
)

var structRules = sync.OnceValue(func() *validator.Validate {
	rules := validator.New()
	rules.RegisterTagNameFunc(func(field reflect.StructField) string {
		if field.Anonymous {
			return inlineName
		}
		return nameOf(field)
	})
	for tag, format := range Formats {
		if format.Valid != nil {
			// Registering fails only for an empty tag or a nil function.
			_ = rules.RegisterValidation(tag, func(field validator.FieldLevel) bool { return format.Valid(field.Field().String()) })
		}
	}
	registerCrossFieldRules(rules)
	return rules
})

func registerCrossFieldRules(rules *validator.Validate) {
	crossField(rules, func(a Autoscaling, need needs) {
		need("min", a.Min == nil, "autoscaling")
		need("max", a.Max == nil, "autoscaling")
	})
	crossField(rules, func(u UDN, need needs) {
		need("subnet", len(u.Subnet) == 0, "a user-defined network")
	})
	crossField(rules, func(s Secrets, need needs) {
		need("etcdKey", s.EtcdBackupKey != "" && s.EtcdKey == "", "etcdBackupKey")
	})
	crossField(rules, func(n NMState, need needs) {
		need("port", n.Bridge != "" && n.Port == "", "a bridge")
		need("bridge", n.Port != "" && n.Bridge == "", "a port")
	})
	crossField(rules, func(c Catalog, need needs) {
		need("image", c.Image == "", "a catalog")
	})
	crossField(rules, func(p Patch, need needs) {
		need("patch", p.Patch == nil && p.Path == "", "an entry without path")
	})
}

// needs reports key as missing, when it is, and names what needs it.
type needs func(key string, missing bool, by string)

func crossField[T any](rules *validator.Validate, rule func(T, needs)) {
	var zero T
	rules.RegisterStructValidation(func(level validator.StructLevel) {
		rule(level.Current().Interface().(T), func(key string, missing bool, by string) {
			if missing {
				level.ReportError("", key, key, neededBy, by)
			}
		})
	}, zero)
}

func explain(failure validator.FieldError) Problem {
	_, path, _ := strings.Cut(strings.ReplaceAll(failure.Namespace(), inlineName+".", ""), ".")
	switch failure.Tag() {
	case neededBy:
		return Problem{
			Path: path, Missing: true, Message: fmt.Sprintf("%s is missing, and %s needs it", path, failure.Param()), Hint: "add " + failure.Field(),
		}
	case "unique":
		return Problem{Path: path, Message: fmt.Sprintf("%s: %q repeats an item", path, failure.Value()), Hint: "list each once"}
	case "max":
		return Problem{
			Path: path, Message: fmt.Sprintf("%s: %q is longer than %s characters", path, failure.Value(), failure.Param()), Hint: "shorten it",
		}
	}
	format := Formats[failure.Tag()]
	return Problem{Path: path, Message: fmt.Sprintf("%s: %q is not %s", path, failure.Value(), format.What), Hint: format.Hint}
}
