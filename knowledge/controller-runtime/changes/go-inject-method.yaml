title: an `Inject*` method
subjects: [go file]
rule: go-inject-method
with:
  InjectAPIReader: sigs.k8s.io/controller-runtime/pkg/client.Reader
  InjectCache: sigs.k8s.io/controller-runtime/pkg/cache.Cache
  InjectClient: sigs.k8s.io/controller-runtime/pkg/client.Client
  InjectConfig: "*k8s.io/client-go/rest.Config"
  InjectDecoder: "*sigs.k8s.io/controller-runtime/pkg/webhook/admission.Decoder"
  InjectFunc: sigs.k8s.io/controller-runtime/pkg/runtime/inject.Func
  InjectLogger: github.com/go-logr/logr.Logger
  InjectMapper: k8s.io/apimachinery/pkg/api/meta.RESTMapper
  InjectScheme: "*k8s.io/apimachinery/pkg/runtime.Scheme"
  InjectStopChannel: chan:struct{}
history: [{ at: "0.15", status: ineffective, says: is never called }]
bites: run
advice: Set the field where the value is made, from the manager or with `admission.NewDecoder`. Otherwise it stays nil.
sources: ["kubernetes-sigs/controller-runtime@v0.14.6:pkg/runtime/inject/inject.go"]
examples: { testedIn: test/go/libraries.test.ts }
